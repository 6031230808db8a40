import CoreDomain

protocol EntryRepository: Sendable {
    /// Newest first.
    func all() async -> Result<[Entry], TemplateNameError>
    func entry(_ id: Entry.ID) async -> Result<Entry, TemplateNameError>
    /// Gives the entry an id that no other has had.
    func add(_ text: String, on day: CalendarDay) async -> Result<Entry, TemplateNameError>
    func remove(_ id: Entry.ID) async -> Result<Void, TemplateNameError>
}
