import CorePresentation

enum ImportEvent: Sendable {
    case moved(Move)
    /// Answers the question, skips the unreadable lines, imports or closes, whichever is due.
    case proceed
    case toggleSkipped, options, transfers
    case optionsChosen(StatementAnswers)
    case previewed(Result<ImportOutcome, AccountsError>)
    case imported(Result<ImportOutcome, AccountsError>)
}

/// Takes a statement through its questions and a preview to the import.
struct ImportReducer: Reducer {
    enum Step: Equatable {
        case reading, importing
        case question(StatementQuestion)
        case unreadable([SkippedLine])
        case preview(ImportOutcome)
        case done(ImportOutcome)
        case failed(AccountsError)
    }

    /// A place in whichever list the step shows.
    struct Line: Identifiable, Equatable {
        let id: Int
    }

    struct State: Equatable {
        var request: ImportRequest
        var step = Step.reading
        var showsSkipped = false
        var lines = ListState<Line>([])
    }

    enum Route {
        case options(StatementAnswers)
        case transfers
    }

    let file: StatementFile
    let importStatement: ImportStatementUseCase

    func refresh(_ state: inout State) -> Effect<ImportEvent, Route> {
        state.step == .reading ? preview(&state) : .none
    }

    func reduce(_ state: inout State, _ event: ImportEvent) -> Effect<ImportEvent, Route> {
        switch event {
        case .moved(let move): state.lines.move(move)
        case .proceed: return proceed(&state)
        case .toggleSkipped:
            state.showsSkipped.toggle()
            state.show(state.step)
        case .options: return .route(.options(state.request.answers))
        case .transfers: return .route(.transfers)
        case .optionsChosen(let answers):
            state.request.answers = answers
            return preview(&state)
        case .previewed(.success(let outcome)): state.show(.preview(outcome))
        case .previewed(.failure(.statement(.question(let question)))):
            state.show(.question(question))
        case .previewed(.failure(.statement(.unreadable(let lines)))):
            state.show(.unreadable(lines))
        case .previewed(.failure(let error)): state.show(.failed(error))
        case .imported(.success(let outcome)):
            state.show(.done(outcome))
            return .notify(Notice("Imported into \(outcome.accountName): \(outcome.counts)."))
        case .imported(.failure(let error)):
            state.show(.failed(error))
            return .notify(Notice(error))
        }
        return .none
    }

    private func proceed(_ state: inout State) -> Effect<ImportEvent, Route> {
        switch state.step {
        case .question(let question):
            if let line = state.lines.selected {
                state.request.answers.add(question.choices[line.id].answer)
            }
        case .unreadable: state.request.skipsUnreadable = true
        case .preview:
            state.show(.importing)
            return .commit { [request = state.request] in
                .imported(await importStatement.execute(file, request))
            }
        case .done: return .back
        case .reading, .importing, .failed: return .none
        }
        return preview(&state)
    }

    private func preview(_ state: inout State) -> Effect<ImportEvent, Route> {
        state.show(.reading)
        var request = state.request
        request.isDryRun = true
        return .load { [request] in .previewed(await importStatement.execute(file, request)) }
    }
}

extension ImportReducer.State {
    fileprivate mutating func show(_ step: ImportReducer.Step) {
        self.step = step
        let count =
            switch step {
            case .question(let question): question.choices.count
            case .unreadable(let lines): lines.count
            case .preview(let outcome), .done(let outcome):
                showsSkipped ? outcome.skipped.count : outcome.preview.count
            case .reading, .importing, .failed: 0
            }
        lines = ListState((0..<count).map(ImportReducer.Line.init))
    }
}
