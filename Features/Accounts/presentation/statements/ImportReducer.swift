import CoreDomain
import CorePresentation

/// What happens on the import screen.
enum ImportEvent: Sendable {
    case moved(Move)
    /// Answers the question, skips the unreadable lines, imports or closes, whichever is due.
    case proceedTapped
    case nextListTapped
    case optionsTapped
    case transfersTapped
    case rowByRowTapped
    case lookalikesAnswered(Lookalikes)
    case optionsChosen(StatementAnswers)
    case previewLoaded(Result<ImportResult, AccountsError>)
    case importFinished(Result<ImportResult, AccountsError>)
}

/// Takes a statement through its questions and a preview to the import.
struct ImportReducer: Reducer {
    /// How far the import has come.
    enum Step: Equatable {
        case reading
        case question(StatementQuestion)
        case unreadable([SkippedLine])
        case preview(ImportOutcome)
        case importing
        case done(ImportOutcome)
        case failed(AccountsError)
    }

    /// The lists that an outcome can be seen as.
    enum OutcomeList {
        case newRows, skippedLines, notes
    }

    /// A place in whichever list the step shows.
    struct Position: Identifiable, Equatable {
        let id: Int
    }

    struct State: Equatable {
        var request: ImportRequest
        var step = Step.reading
        var list = OutcomeList.newRows
        var positions = ListState<Position>([])
    }

    enum Route: Equatable {
        case options(StatementAnswers)
        case transfers
        case lookalikes([Lookalike])
    }

    let file: StatementFile
    let importStatement: ImportStatementUseCase

    func refresh(_ state: inout State) -> Effect<ImportEvent, Route> {
        state.step == .reading ? loadPreview(&state) : .none
    }

    func reduce(_ state: inout State, _ event: ImportEvent) -> Effect<ImportEvent, Route> {
        switch event {
        case .moved(let move):
            state.positions.move(move)
            return .none
        case .proceedTapped:
            return proceed(&state)
        case .nextListTapped:
            state.list = state.nextList ?? state.list
            state.show(state.step)
            return .none
        case .optionsTapped:
            return .route(.options(state.request.answers))
        case .transfersTapped:
            return .route(.transfers)
        case .rowByRowTapped:
            guard case .question(let question) = state.step else { return .none }
            return .route(.lookalikes(question.lookalikes))

        case .lookalikesAnswered(let answer):
            state.request.answers.add(.lookalikes(answer))
            return loadPreview(&state)

        case .optionsChosen(let answers):
            state.request.answers = answers
            return loadPreview(&state)
        case .previewLoaded(let result):
            state.show(Step(result, whenFinished: Step.preview))
            return .none
        case .importFinished(let result):
            state.show(Step(result, whenFinished: Step.done))
            return notice(for: result)
        }
    }

    private func proceed(_ state: inout State) -> Effect<ImportEvent, Route> {
        switch state.step {
        case .question(let question):
            guard let position = state.positions.selected else { return .none }
            state.request.answers.add(question.choices[position.id].answer)
            return loadPreview(&state)
        case .unreadable:
            state.request.skipsUnreadable = true
            return loadPreview(&state)
        case .preview:
            state.show(.importing)
            return .commit { [request = state.request] in
                .importFinished(await importStatement.execute(file, request))
            }
        case .done:
            return .back
        case .reading, .importing, .failed:
            return .none
        }
    }

    private func loadPreview(_ state: inout State) -> Effect<ImportEvent, Route> {
        state.show(.reading)
        var dryRun = state.request
        dryRun.isDryRun = true
        return .load { [dryRun] in .previewLoaded(await importStatement.execute(file, dryRun)) }
    }

    private func notice(
        for result: Result<ImportResult, AccountsError>
    ) -> Effect<ImportEvent, Route> {
        switch result {
        case .success(.finished(let outcome)):
            return .notify(Notice("Imported into \(outcome.accountName): \(outcome.counts)."))
        case .success(.needsAnswer), .success(.hasUnreadableLines):
            // Another process has changed the books or the remembered answers since the preview.
            let fault = Fault(
                "Nothing was imported, because the statement now needs an answer.",
                remedy: "Import it again."
            )
            return .notifyIfUnseen(Notice(AccountsError.fault(fault)))
        case .failure(let error):
            return .notifyIfUnseen(Notice(error))
        }
    }
}

extension ImportReducer.Step {
    fileprivate init(
        _ result: Result<ImportResult, AccountsError>,
        whenFinished finishedStep: (ImportOutcome) -> Self
    ) {
        switch result {
        case .success(.finished(let outcome)):
            self = finishedStep(outcome)
        case .success(.needsAnswer(let question)):
            self = .question(question)
        case .success(.hasUnreadableLines(let lines)):
            self = .unreadable(lines)
        case .failure(let error):
            self = .failed(error)
        }
    }

    /// What the import does or did, once that is known.
    var outcome: ImportOutcome? {
        switch self {
        case .preview(let outcome), .done(let outcome): outcome
        case .reading, .question, .unreadable, .importing, .failed: nil
        }
    }
}

extension ImportReducer.State {
    /// The next list that has anything in it, or `nil` if there is only this one.
    var nextList: ImportReducer.OutcomeList? {
        guard let outcome = step.outcome else { return nil }

        switch list {
        case .newRows where !outcome.skipped.isEmpty:
            return .skippedLines
        case .newRows:
            return outcome.noteCount > 0 ? .notes : nil
        case .skippedLines:
            return outcome.noteCount > 0 ? .notes : .newRows
        case .notes:
            return .newRows
        }
    }

    /// Moves to a step, and to the top of its list.
    mutating func show(_ step: ImportReducer.Step) {
        self.step = step
        positions = ListState((0..<rowCount).map(ImportReducer.Position.init))
    }

    private var rowCount: Int {
        switch step {
        case .question(let question):
            question.choices.count
        case .unreadable(let lines):
            lines.count
        case .preview(let outcome), .done(let outcome):
            outcome.count(of: list)
        case .reading, .importing, .failed:
            0
        }
    }
}

extension ImportOutcome {
    fileprivate var noteCount: Int { corrections.count + warnings.count + matches.count }

    func count(of list: ImportReducer.OutcomeList) -> Int {
        switch list {
        case .newRows: preview.count
        case .skippedLines: skipped.count
        case .notes: noteCount
        }
    }
}
