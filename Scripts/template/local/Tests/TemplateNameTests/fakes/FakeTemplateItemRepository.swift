import CoreDomain
import TestSupport

@testable import TemplateName

/// Keeps the template items in memory, and fails on request.
actor FakeTemplateItemRepository: TemplateItemRepository {
    typealias Contents = [TemplateItem.ID: TemplateItem]

    nonisolated let undoLog = FakeUndoLog<Contents, TemplateNameAction>([:], label: \.label)
    private var lastID = 0
    private var failure: TemplateNameError?

    /// Makes every call fail from now on.
    func fail(with failure: TemplateNameError) {
        self.failure = failure
    }

    func all() -> Result<[TemplateItem], TemplateNameError> {
        attempt { undoLog.contents.values.sorted { first, second in first.id > second.id } }
    }

    func find(_ id: TemplateItem.ID) -> Result<TemplateItem, TemplateNameError> {
        attempt { try fetch(id, from: undoLog.contents) }
    }

    func add(
        _ draft: TemplateItemDraft,
        on day: CalendarDay
    ) -> Result<TemplateItem, TemplateNameError> {
        attempt {
            lastID += 1
            let added = TemplateItem(id: lastID, text: draft.text, note: draft.note, added: day)
            undoLog.write(as: .added(added)) { contents in contents[added.id] = added }
            return added
        }
    }

    func update(
        _ id: TemplateItem.ID,
        _ decide: Decision
    ) -> Result<TemplateItemEditOutcome, TemplateNameError> {
        attempt {
            let outcome = try decide(fetch(id, from: undoLog.contents))
            if case .saved(let edited) = outcome {
                undoLog.write(as: .edited(edited)) { contents in contents[id] = edited }
            }
            return outcome
        }
    }

    func delete(_ ids: [TemplateItem.ID]) -> Result<[TemplateItem], TemplateNameError> {
        attempt {
            let deleted = try ids.map { try fetch($0, from: undoLog.contents) }
            undoLog.write(as: .deleted(deleted)) { contents in
                contents = contents.filter { !ids.contains($0.key) }
            }
            return deleted
        }
    }

    private func fetch(_ id: TemplateItem.ID, from contents: Contents) throws -> TemplateItem {
        guard let stored = contents[id] else { throw TemplateNameError.notFound(id) }
        return stored
    }

    private func attempt<Value>(_ steps: () throws -> Value) -> Result<Value, TemplateNameError> {
        if let failure {
            return .failure(failure)
        }
        return Result(catching: steps).mapError(TemplateNameError.init)
    }
}
