/// Lists the tags that are in use, in alphabetical order.
struct ListTagsUseCase: Sendable {
    let books: Books

    func execute() async -> Result<[Tag], AccountsError> {
        await books.read(\.tags) { tags in
            try tags.all().sorted { first, second in Name.key(first.name) < Name.key(second.name) }
        }
    }
}
