import CoreDomain
import CorePresentation

/// What happens on the import screen.
enum ImportEvent: Sendable {
    case list(ListEvent)
    /// Answers the question, skips the unreadable lines, imports or closes, whichever is due.
    case proceedTapped
    case listChosen(OutcomeList)
    case changeRoleTapped
    case columnsChosen(ColumnChoice)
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
    typealias State = ImportState

    enum Route: Equatable {
        case options(StatementAnswers)
        case role(of: ColumnReading.Column, in: ColumnReading)
        case transfers
        case review
        case lookalikes([Lookalike])
    }

    let file: StatementFile
    let importStatement: ImportStatementUseCase

    func refresh(_ state: inout State) -> Effect<ImportEvent, Route> {
        state.step == .reading ? loadPreview(&state) : .none
    }

    func reduce(_ state: inout State, _ event: ImportEvent) -> Effect<ImportEvent, Route> {
        switch event {
        case .list(let event):
            state.apply(event)
            return .none
        case .proceedTapped:
            return proceed(&state)
        case .listChosen(let list):
            state.list = list
            return .none
        case .changeRoleTapped:
            guard case .preview(let outcome) = state.step, let column = state.columns.selected
            else {
                return .none
            }
            return .route(.role(of: column.value, in: outcome.columns))
        case .columnsChosen(let choice):
            state.request.answers.add(.columns(choice))
            return loadPreview(&state)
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
            state.show(ImportStep(result, whenFinished: ImportStep.preview))
            return .none
        case .importFinished(let result):
            state.show(ImportStep(result, whenFinished: ImportStep.done))
            return notice(for: result)
        }
    }

    private func proceed(_ state: inout State) -> Effect<ImportEvent, Route> {
        switch state.step {
        case .question:
            guard let choice = state.choices.selected else { return .none }
            state.request.answers.add(choice.value.answer)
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
            let notice = Notice("Imported into \(outcome.accountName): \(outcome.counts).")
            return .merge(outcome.bringsRows ? .route(.review) : .none, .notify(notice))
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

extension ImportStep {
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
}
