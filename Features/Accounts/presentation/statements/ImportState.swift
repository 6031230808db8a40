import CorePresentation

/// How far an import has come.
enum ImportStep: Equatable {
    case reading
    case question(StatementQuestion)
    case unreadable([SkippedLine])
    case preview(ImportOutcome)
    case importing
    case done(ImportOutcome)
    case failed(AccountsError)

    /// What the import does or did, once that is known.
    var outcome: ImportOutcome? {
        switch self {
        case .preview(let outcome), .done(let outcome): outcome
        case .reading, .question, .unreadable, .importing, .failed: nil
        }
    }
}

/// The lists that an import's outcome can be seen as.
enum OutcomeList: CaseIterable {
    case newRows, skippedLines, notes, columns
}

/// What the import screen knows.
struct ImportState: Equatable {
    var request: ImportRequest
    var step = ImportStep.reading
    var list = OutcomeList.newRows
    // The step and the list say which one of these is in use.
    var choices = ListState<Listed<StatementQuestion.Choice>>([])
    var newRows = ListState<Listed<Transaction>>([])
    var skippedLines = ListState<Listed<SkippedLine>>([])
    var notes = ListState<Listed<String>>([])
    var columns = ListState<Listed<ColumnReading.Column>>([])

    /// The new rows, and each other list that has anything in it.
    var lists: [OutcomeList] {
        guard let outcome = step.outcome else { return [] }
        return OutcomeList.allCases.filter { list in list == .newRows || outcome.count(of: list) > 0
        }
    }

    /// The list after this one, or `nil` if there is no other.
    var nextList: OutcomeList? {
        let lists = lists
        guard lists.count > 1, let index = lists.firstIndex(of: list) else { return nil }
        return lists[(index + 1) % lists.count]
    }

    /// Moves to a step, and to the top of its list. The columns keep their selection, so that
    /// several roles can be changed in turn.
    mutating func show(_ step: ImportStep) {
        self.step = step

        switch step {
        case .question(let question):
            choices = ListState(question.choices.listed(by: \.answer.label))
        case .unreadable(let lines):
            skippedLines = ListState(lines.listed(by: \.searchText))
        case .preview(let outcome), .done(let outcome):
            fillLists(from: outcome)
        case .reading, .importing, .failed:
            break
        }
    }

    /// Applies the event to the list that is showing.
    mutating func apply(_ event: ListEvent) {
        switch (step, list) {
        case (.question, _):
            choices.apply(event)
        case (.unreadable, _), (_, .skippedLines):
            skippedLines.apply(event)
        case (_, .newRows):
            newRows.apply(event)
        case (_, .notes):
            notes.apply(event)
        case (_, .columns):
            columns.apply(event)
        }
    }

    private mutating func fillLists(from outcome: ImportOutcome) {
        newRows = ListState(outcome.preview.listed(by: \.filterText))
        skippedLines = ListState(outcome.skipped.listed(by: \.searchText))
        notes = ListState(outcome.noteTexts.listed(by: \.self))

        let selectedID = columns.selected?.id
        columns = ListState(outcome.columns.columns.listed(by: \.searchText))
        columns.select(selectedID)

        if !lists.contains(list) {
            list = .newRows
        }
    }
}

extension ImportOutcome {
    var noteTexts: [String] { warningTexts + correctionTexts + matches.map(\.text) }

    func count(of list: OutcomeList) -> Int {
        switch list {
        case .newRows: imported
        case .skippedLines: skipped.count
        case .notes: corrections.count + warnings.count + matches.count
        case .columns: columns.columns.count
        }
    }
}

extension SkippedLine {
    fileprivate var searchText: String { "\(line) \(reason.text)" }
}

extension ColumnReading.Column {
    fileprivate var searchText: String { "\(name) \(roleText) \(examples.joined(separator: " "))" }
}
