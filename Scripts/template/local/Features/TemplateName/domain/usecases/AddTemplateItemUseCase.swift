import CoreDomain

/// Checks what the user typed, and stores it with today's date.
struct AddTemplateItemUseCase: Sendable {
    let repository: any TemplateItemRepository
    let time: any TimeSource

    func execute(text: String, note: String) async -> Result<TemplateItem, TemplateNameError> {
        await .catching {
            let draft = try TemplateItemDraft(text: text, note: note)
            return try await repository.add(draft, on: time.today).get()
        }
    }
}
