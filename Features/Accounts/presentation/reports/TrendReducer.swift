import CorePresentation

/// What can happen on the trend screen.
enum TrendEvent: Sendable {
    case list(ListEvent)
    case columnMoved(by: Int)
    /// The whole range moves by that many periods.
    case rangeMoved(by: Int)
    case nextStepTapped
    case nextGroupingTapped
    case nextCurrencyTapped
    case chooseTapped
    case convertTapped
    case showTransactionsTapped

    // Replies from forms
    case requestChosen(TrendRequest)
    case conversionChosen(Currency?)

    // Answers from effects
    case trendLoaded(Result<TrendOutcome, AccountsError>)
    case paneLoaded(TransactionsPane.Loaded)
}

/// The logic of the screen that shows a trend, with a cursor on one of its cells.
struct TrendReducer: Reducer {
    typealias Effect = CorePresentation.Effect<TrendEvent, Route>

    enum Route: Equatable {
        case register(FilterDraft)
        case choose(TrendRequest)
        case convert(Currency?)
    }

    let getTrend: GetTrendUseCase
    let pane: TransactionsPane

    func refresh(_ state: inout TrendState) -> Effect {
        let request = state.request
        return .load { .trendLoaded(await getTrend.execute(request)) }
    }

    func reduce(_ state: inout TrendState, _ event: TrendEvent) -> Effect {
        switch event {
        case .list(let event):
            return movingCursor(in: &state) { $0.rows.apply(event) }

        case .columnMoved(let distance):
            return movingCursor(in: &state) { $0.moveColumn(by: distance) }

        case .nextCurrencyTapped:
            return movingCursor(in: &state) { $0.showNextCurrency() }

        case .rangeMoved(let steps):
            state.request = state.request.moved(by: steps, from: state.periods)
            return refresh(&state)

        case .nextStepTapped:
            state.request.step = state.request.step.following
            return refresh(&state)

        case .nextGroupingTapped:
            state.request.grouping = state.request.grouping.following
            return refresh(&state)

        case .chooseTapped:
            return .route(.choose(state.request))

        case .convertTapped:
            return .route(.convert(state.request.currency))

        case .showTransactionsTapped:
            guard let filter = state.selectedFilter else { return .none }
            return .route(.register(filter))

        case .requestChosen(let request):
            state.request = request
            return refresh(&state)

        case .conversionChosen(let currency):
            state.request.currency = currency
            return refresh(&state)

        case .trendLoaded(let result):
            state.receive(result)
            return pane.load(state.selectedFilter, as: TrendEvent.paneLoaded)

        case .paneLoaded(let result):
            state.transactions = Loadable(result)
            return .none
        }
    }

    /// Loads the pane again if `move` selects another cell.
    private func movingCursor(
        in state: inout TrendState,
        by move: (inout TrendState) -> Void
    ) -> Effect {
        let filterBefore = state.selectedFilter
        move(&state)
        guard state.selectedFilter != filterBefore else { return .none }
        state.transactions = .loading
        return pane.load(state.selectedFilter, as: TrendEvent.paneLoaded)
    }
}

extension CaseIterable where Self: Equatable {
    /// The next case, or the first after the last.
    fileprivate var following: Self {
        Self.allCases.drop { $0 != self }.dropFirst().first ?? Self.allCases.first ?? self
    }
}
