/// Lists the categories that are in use, in order of name.
struct ListCategoriesUseCase: Sendable {
    let books: Books

    func execute() async -> Result<[String], AccountsError> {
        await books.read(\.categories) { categories in
            try categories.all()
        }
    }
}
