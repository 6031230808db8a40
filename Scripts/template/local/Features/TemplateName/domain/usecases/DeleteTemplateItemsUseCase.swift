/// Deletes any number of template items as one step of the undo history.
struct DeleteTemplateItemsUseCase: Sendable {
    let repository: any TemplateItemRepository

    /// An id that is given twice counts once.
    func execute(_ ids: [TemplateItem.ID]) async -> Result<[TemplateItem], TemplateNameError> {
        await repository.delete(Set(ids).sorted())
    }
}
