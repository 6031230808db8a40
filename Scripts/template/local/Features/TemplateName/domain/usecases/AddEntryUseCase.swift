import CoreDomain

struct AddEntryUseCase: Sendable {
    let entries: any EntryRepository
    let time: any TimeSource

    func execute(_ typed: String) async -> Result<Entry, TemplateNameError> {
        let text = typed.trimmed
        guard !text.isEmpty else { return .failure(.emptyText) }
        guard text.count <= Entry.longestText else { return .failure(.textTooLong) }
        return await entries.add(text, on: time.today)
    }
}
