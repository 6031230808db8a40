/// Looks up one template item by its id.
struct FindTemplateItemUseCase: Sendable {
    let repository: any TemplateItemRepository

    func execute(_ id: TemplateItem.ID) async -> Result<TemplateItem, TemplateNameError> {
        await repository.find(id)
    }
}
