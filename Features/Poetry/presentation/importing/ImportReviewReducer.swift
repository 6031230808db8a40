import CorePresentation

/// What can happen while the user looks over what an import found.
enum ImportReviewEvent: Sendable {
    case list(ListEvent)
    case skipTapped
    case joinTapped
    case splitRuleTapped
    case importTapped
    case previewLoaded(Result<ImportPreview, PoetryError>)
}

/// Lists the poems that an import found, and lets the user overrule the split before any is added.
struct ImportReviewReducer: Reducer {
    struct State: Equatable {
        var request: ImportRequest
        /// Whether to stop for the user even if no book was split, and so nothing was guessed.
        var alwaysStops: Bool
        var preview: ImportPreview?
        var poems = ListState<FoundPoem>()
    }

    enum Route: Equatable {
        case add(PoemBatch, ImportRequest)
    }

    let previewImport: PreviewImportUseCase

    /// The files are read only once, because the user's corrections count on the poems' numbers.
    func refresh(_ state: inout State) -> Effect<ImportReviewEvent, Route> {
        state.preview == nil ? load(state.request) : .none
    }

    func reduce(_ state: inout State, _ event: ImportReviewEvent) -> Effect<
        ImportReviewEvent, Route
    > {
        switch event {
        case .list(let event):
            state.poems.apply(event)
            return .none

        case .skipTapped:
            toggle(\.skipped, in: &state)
            return .none

        case .joinTapped:
            toggle(\.joined, in: &state)
            return .none

        case .splitRuleTapped:
            state.request.split = state.request.split.next
            state.request.corrections = SplitCorrections()
            state.alwaysStops = true
            state.preview = nil
            state.poems = ListState()
            return load(state.request)

        case .importTapped:
            return importPoems(in: state)

        case .previewLoaded(.success(let preview)):
            state.preview = preview
            showPoems(in: &state)
            let hasBook = preview.found.poems.contains { $0.place != nil }
            return hasBook || state.alwaysStops ? .none : importPoems(in: state)

        case .previewLoaded(.failure(let error)):
            state.poems.receive(Result<[FoundPoem], PoetryError>.failure(error))
            return .none
        }
    }

    private func load(_ request: ImportRequest) -> Effect<ImportReviewEvent, Route> {
        .load { .previewLoaded(await previewImport.execute(request)) }
    }

    private func toggle(
        _ numbers: WritableKeyPath<SplitCorrections, Set<Int>>,
        in state: inout State
    ) {
        let chosen = state.poems.chosen.map(\.id)
        state.request.corrections[keyPath: numbers].formSymmetricDifference(chosen)
        state.poems.apply(.marksCleared)
        showPoems(in: &state)
    }

    private func showPoems(in state: inout State) {
        guard let found = state.preview?.found else { return }

        let poems = FoundPoem.all(in: found, corrections: state.request.corrections)
        state.poems.receive(Result<[FoundPoem], PoetryError>.success(poems))
    }

    /// A correction that cannot be made is refused here, while it can still be changed.
    private func importPoems(in state: State) -> Effect<ImportReviewEvent, Route> {
        guard let found = state.preview?.found else { return .none }

        do {
            _ = try found.poemsToImport(for: state.request)
            return .merge(.back, .route(.add(found, state.request)))
        } catch {
            return .notify(Notice(error))
        }
    }
}

extension SplitRule {
    fileprivate var next: SplitRule {
        Self.allCases.drop { $0 != self }.dropFirst().first ?? .auto
    }
}
