import CoreDomain
import CorePresentation

/// What can happen on the screen that imports several files.
enum BatchEvent: Sendable {
    case list(ListEvent)
    /// Settles an open file, imports or closes, whichever is due.
    case proceedTapped
    case accountTapped
    case leaveOutTapped
    case transfersTapped

    // Replies from questions
    case accountChosen(String, for: [BatchEntry.ID])
    case answered(BatchEntry.ID, StatementAnswer)
    case skippingConfirmed(BatchEntry.ID)

    // Answers from effects
    case routesLoaded(Result<RouteStatementsUseCase.Routes, AccountsError>)
    case previewLoaded(Result<BatchResult, AccountsError>)
    case importFinished(Result<BatchResult, AccountsError>)
}

/// Finds each file's account, has the user settle what is open, and imports all as one step.
struct BatchReducer: Reducer {
    typealias Effect = CorePresentation.Effect<BatchEvent, Route>

    enum Route: Equatable {
        case chooseAccount(for: [BatchEntry])
        case question(StatementQuestion, about: BatchEntry)
        case transfers
        case review
    }

    let files: [StatementFile]
    let routeStatements: RouteStatementsUseCase
    let importBatch: ImportBatchUseCase

    func refresh(_ state: inout BatchState) -> Effect {
        guard state.step == .routing else { return .none }
        return .load { .routesLoaded(await routeStatements.execute(files)) }
    }

    func reduce(_ state: inout BatchState, _ event: BatchEvent) -> Effect {
        switch event {
        case .list(let event):
            state.list.apply(event)
            return .none

        case .proceedTapped:
            return proceed(&state)

        case .accountTapped:
            let chosen = state.list.chosen
            return chosen.isEmpty ? .none : .route(.chooseAccount(for: chosen))

        case .leaveOutTapped:
            state.toggleLeavingOut(state.list.chosen.map(\.id))
            return loadPreview(&state)

        case .transfersTapped:
            return .route(.transfers)

        case .accountChosen(let account, let ids):
            state.send(ids, to: account)
            return loadPreview(&state)

        case .answered(let id, let answer):
            state.answer(id, with: answer)
            return loadPreview(&state)

        case .skippingConfirmed(let id):
            state.entries[id].request?.skipsUnreadable = true
            return loadPreview(&state)

        case .routesLoaded(.success(let routes)):
            state.entries = files.indices.map { entry(at: $0, by: routes) }
            return loadPreview(&state)

        case .previewLoaded(.success(let batch)):
            state.step = .reviewing
            state.receive(batch.files)
            return .none

        case .importFinished(.success(let batch)):
            state.receive(batch.files)
            return finishImport(batch, &state)

        case .routesLoaded(.failure(let error)), .previewLoaded(.failure(let error)):
            state.step = .failed(error)
            return .none

        case .importFinished(.failure(let error)):
            state.step = .reviewing
            return .notify(Notice(error))
        }
    }

    private func proceed(_ state: inout BatchState) -> Effect {
        if case .done = state.step {
            return .back
        }
        if state.isReady {
            state.step = .importing
            let items = items(in: state)
            return .commit { .importFinished(await importBatch.execute(items, isDryRun: false)) }
        }

        let selectedFirst = [state.list.selected].compactMap(\.self) + state.entries
        guard state.step == .reviewing, let entry = selectedFirst.first(where: \.isOpen) else {
            return .none
        }
        return settle(entry)
    }

    private func settle(_ entry: BatchEntry) -> Effect {
        switch entry.result {
        case nil:
            return .route(.chooseAccount(for: [entry]))
        case .success(.needsAnswer(let question)):
            return .route(.question(question, about: entry))
        case .success(.hasUnreadableLines(let lines)):
            let count = lines.count.counting("line")
            let question = "\(count) of \(entry.name) cannot be read. Go on without?"
            return .confirm(question, then: .skippingConfirmed(entry.id))
        case .failure(let error):
            return .notify(Notice(error))
        case .success(.finished):
            return .none
        }
    }

    private func loadPreview(_ state: inout BatchState) -> Effect {
        state.step = .reading
        state.list.apply(.marksCleared)
        let items = items(in: state)
        return .load { .previewLoaded(await importBatch.execute(items, isDryRun: true)) }
    }

    private func finishImport(_ batch: BatchResult, _ state: inout BatchState) -> Effect {
        guard let outcomes = batch.outcomes else {
            // Another process has changed the books or the remembered answers since the preview.
            state.step = .reviewing
            let fault = Fault(
                "Nothing was imported, because a statement now needs an answer.",
                remedy: "Answer it, and import again."
            )
            return .notify(Notice(fault))
        }

        state.step = .done(likelyTransfers: batch.likelyTransfers)
        let next: Effect = outcomes.contains(where: \.bringsRows) ? .route(.review) : .none
        return .merge(next, .notify(Notice("Imported \(outcomes.totalsText).")))
    }

    private func items(in state: BatchState) -> [BatchItem] {
        state.included.compactMap { entry in
            entry.request.map { BatchItem(file: files[entry.id], request: $0) }
        }
    }

    private func entry(at index: Int, by routes: RouteStatementsUseCase.Routes) -> BatchEntry {
        let file = files[index]
        var entry = BatchEntry(id: index, name: file.shortName, signature: file.signature)

        switch routes.routings[index] {
        case .account(let account):
            entry.request = ImportRequest(account: account)
            entry.candidates = ([account] + routes.openAccountNames).distinct
        case .unknown(let candidates):
            entry.candidates = candidates
        }
        return entry
    }
}
