/// Takes tags off every transaction that has them. The transactions stay.
struct RemoveTagsUseCase: Sendable {
    let books: Books

    /// The change's value has the names as the books spelled them.
    func execute(_ typedNames: [String]) async -> ChangeResult<[String]> {
        await books.change(\.tags, \.transactions) { tags, transactions in
            let names = try typedNames.map(TagSpeller(tags).known).distinct
            for name in names {
                for var transaction in try transactions.all(matching: .init(tags: [name])) {
                    try transaction.retag(adding: [], removing: [name])
                    try transactions.save(transaction)
                }
            }
            return Change(names, .tag(.removed(names)))
        }
    }
}
