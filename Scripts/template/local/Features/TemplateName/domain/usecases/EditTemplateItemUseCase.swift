import CoreDomain

/// Changes some fields of a template item, and keeps the others as they are stored.
struct EditTemplateItemUseCase: Sendable {
    let repository: any TemplateItemRepository

    /// A form passes what it showed as `seen`, and nothing is written if that is out of date.
    /// A command has shown nothing, so it is never stopped.
    func execute(
        _ id: TemplateItem.ID,
        _ changes: TemplateItemChanges,
        seen: TemplateItem? = nil
    ) async -> Result<TemplateItemEditOutcome, TemplateNameError> {
        await repository.update(id) { stored in
            guard seen == nil || seen == stored else { return .changedElsewhere(stored) }
            return .saved(try changes.applied(to: stored))
        }
    }
}
