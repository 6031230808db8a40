import CoreDomain

@testable import TemplateName

actor FakeEntryRepository: EntryRepository {
    private var entries: [Entry.ID: Entry] = [:]
    private var lastID = 0

    func all() -> Result<[Entry], TemplateNameError> {
        .success(entries.values.sorted { $0.id > $1.id })
    }

    func entry(_ id: Entry.ID) -> Result<Entry, TemplateNameError> {
        entries[id].map { .success($0) } ?? .failure(.unknown(id))
    }

    func add(_ text: String, on day: CalendarDay) -> Result<Entry, TemplateNameError> {
        lastID += 1
        entries[lastID] = Entry(id: lastID, text: text, added: day)
        return entry(lastID)
    }

    func remove(_ id: Entry.ID) -> Result<Void, TemplateNameError> {
        entries.removeValue(forKey: id) == nil ? .failure(.unknown(id)) : .success(())
    }
}
