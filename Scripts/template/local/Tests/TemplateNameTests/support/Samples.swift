import CoreDomain
import TestSupport

@testable import TemplateName

extension TemplateItemRepository {
    /// Stores a template item with the manual clock's date.
    @discardableResult
    func addSample(_ text: String, note: String = "") async throws -> TemplateItem {
        let draft = try TemplateItemDraft(text: text, note: note)
        return try await add(draft, on: ManualClock().today).get()
    }
}

extension TemplateNameError {
    static let diskFull = fault(Fault("The disk is full.", remedy: "Free some space."))
}
