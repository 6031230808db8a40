struct ListEntriesUseCase: Sendable {
    let entries: any EntryRepository

    func execute() async -> Result<[Entry], TemplateNameError> { await entries.all() }
}
