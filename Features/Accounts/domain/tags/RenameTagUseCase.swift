/// Renames a tag everywhere. Given the name of another tag, it merges into that one.
struct RenameTagUseCase: Sendable {
    let books: Books

    /// The change's value is the name that the tag now has.
    func execute(_ typedName: String, to typedNewName: String) async -> ChangeResult<String> {
        await books.change(\.tags, \.tagReplacer) { tags, replacer in
            let speller = try TagSpeller(tags)
            let oldName = try speller.known(typedName)
            let isRespelling = Name.isSame(oldName, typedNewName)
            let target = isRespelling ? nil : try? speller.known(typedNewName)
            let newName = try target ?? Tag.checked(name: typedNewName)
            try replacer.replace(oldName, with: newName)

            let action: TagAction =
                target == nil ? .renamed(oldName, to: newName) : .merged(oldName, into: newName)
            return Change(newName, .tag(action))
        }
    }
}
