import CoreDomain

/// What came of editing a template item, which another process may have edited too.
typealias TemplateItemEditOutcome = EditOutcome<TemplateItem, TemplateItem>

/// Stores the template items. Each write is one step of the undo history.
protocol TemplateItemRepository: Sendable {
    /// Is given what is stored, and says what to save in its place.
    typealias Decision = @Sendable (TemplateItem) throws -> TemplateItemEditOutcome

    /// Every template item, newest first.
    func all() async -> Result<[TemplateItem], TemplateNameError>

    func find(_ id: TemplateItem.ID) async -> Result<TemplateItem, TemplateNameError>

    /// Stores the draft under an id that has never been given out.
    func add(
        _ draft: TemplateItemDraft,
        on day: CalendarDay
    ) async -> Result<TemplateItem, TemplateNameError>

    /// Reads, decides and writes in one transaction, so no other process can come in between.
    func update(
        _ id: TemplateItem.ID,
        _ decide: @escaping Decision
    ) async -> Result<TemplateItemEditOutcome, TemplateNameError>

    /// Deletes them all and returns what they were. If an id is unknown, none is deleted.
    func delete(_ ids: [TemplateItem.ID]) async -> Result<[TemplateItem], TemplateNameError>
}
