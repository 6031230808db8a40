/// Lists every template item, newest first.
struct ListTemplateItemsUseCase: Sendable {
    let repository: any TemplateItemRepository

    func execute() async -> Result<[TemplateItem], TemplateNameError> {
        await repository.all()
    }
}
