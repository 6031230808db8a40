struct RemoveEntryUseCase: Sendable {
    let entries: any EntryRepository

    func execute(_ id: Entry.ID) async -> Result<Void, TemplateNameError> {
        await entries.remove(id)
    }
}
