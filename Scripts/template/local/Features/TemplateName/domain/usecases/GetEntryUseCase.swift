struct GetEntryUseCase: Sendable {
    let entries: any EntryRepository

    func execute(_ id: Entry.ID) async -> Result<Entry, TemplateNameError> {
        await entries.entry(id)
    }
}
