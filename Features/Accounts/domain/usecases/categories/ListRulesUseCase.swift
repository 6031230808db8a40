struct ListRulesUseCase: Sendable {
    let repository: any BooksRepository

    func execute() async -> Result<[Rule], AccountsError> {
        await repository.read { try $0.rules() }
    }
}
