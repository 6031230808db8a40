/// Takes tags off every transaction that has them. The transactions stay.
struct RemoveTagsUseCase: Sendable {
    let books: Books

    /// The change's value has the names as the books spelled them.
    func execute(_ typedNames: [String]) async -> ChangeResult<[String]> {
        await books.change(\.tags, \.tagReplacer) { tags, replacer in
            let names = try typedNames.map(TagSpeller(tags).known).distinct
            for name in names {
                try replacer.replace(name, with: nil)
            }
            return Change(names, .tag(.removed(names)))
        }
    }
}
