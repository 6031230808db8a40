import CoreDomain
import CorePresentation

/// What can happen on the review screen.
enum ReviewEvent: Sendable {
    case list(ListEvent)
    /// Accepts what the chosen items propose.
    case acceptTapped
    case acceptConfidentTapped
    case reconcileAgreeingTapped
    /// Opens the selected item, to give it another answer than the proposed one.
    case openTapped
    case makeRuleTapped
    case linkTapped(ReviewReducer.Route)
    /// The user has said yes to a question about these items.
    case acceptingConfirmed([ReviewItem], Consent)

    // Answers from effects
    case reviewLoaded(Result<Review, AccountsError>)
    case acceptingFinished([ReviewItem], Consent, ConsentResult<ReviewAction>)
}

/// The logic of the screen that goes through categories, transfers and balances after an import.
struct ReviewReducer: Reducer {
    typealias Effect = CorePresentation.Effect<ReviewEvent, Route>

    struct State: Equatable {
        var list = ListState<ReviewItem>()
        var openAccountNames: [String] = []
    }

    enum Route: Equatable {
        case typeCategory([PayeeGroup])
        case newRule(RuleDraft)
        /// Asks for the balance, which no statement gave.
        case typeBalance(account: String)
        case reconcile(ClosingDraft)
        case queue
        case transfers
    }

    let getReview: GetReviewUseCase
    let acceptReview: AcceptReviewUseCase

    func refresh(_ state: inout State) -> Effect {
        .load { .reviewLoaded(await getReview.execute()) }
    }

    func reduce(_ state: inout State, _ event: ReviewEvent) -> Effect {
        switch event {
        case .list(let event):
            state.list.apply(event)
            return .none

        case .acceptTapped:
            return accept(state.list.chosen.filter(\.isAcceptable), &state)

        case .acceptConfidentTapped:
            return accept(state.list.items.filter(\.isConfident), &state)

        case .reconcileAgreeingTapped:
            return accept(state.list.items.filter(\.agreesWithStatement), &state)

        case .openTapped:
            return open(&state)

        case .makeRuleTapped:
            guard case .payee(let group)? = state.list.selected else { return .none }
            let category = group.suggestion?.category
            return .route(.newRule(RuleDraft(givingPayeesLike: group.latest.payee, category)))

        case .linkTapped(let route):
            return .route(route)

        case .acceptingConfirmed(let items, let consent):
            return accept(items, consent: consent, &state)

        case .reviewLoaded(let result):
            state.list.receive(result.map(\.items))
            if case .success(let review) = result {
                state.openAccountNames = review.openAccountNames
            }
            return .none

        case .acceptingFinished(_, _, .success(.done(let change))):
            // The list is right already, but what was accepted may settle other doubts.
            let reload = Effect.loadInBackground(.content) {
                .reviewLoaded(await getReview.execute())
            }
            return .merge(.notify(Notice(change.sentence)), reload)

        case .acceptingFinished(let items, let consent, .success(.needsConsent(let question))):
            let confirmed = ReviewEvent.acceptingConfirmed(items, consent.union(question.consent))
            let asking = Effect.confirm("\(question.message) Go ahead?", then: confirmed)
            return .merge(asking, refresh(&state))

        case .acceptingFinished(_, _, .failure(let error)):
            return .merge(.notify(Notice(error)), refresh(&state))
        }
    }

    private func open(_ state: inout State) -> Effect {
        let groups = state.list.chosen.compactMap(\.payeeGroup)
        guard groups.isEmpty else { return .route(.typeCategory(groups)) }

        switch state.list.selected {
        case .balance(let check)? where check.statement == nil:
            return .route(.typeBalance(account: check.account.name))
        case .balance(let check)?:
            return .route(.reconcile(check.draft))
        case .transfer?:
            return accept(state.list.chosen.filter(\.isAcceptable), &state)
        case .payee?, nil:
            return .none
        }
    }

    private func accept(
        _ items: [ReviewItem],
        consent: Consent = [],
        _ state: inout State
    ) -> Effect {
        guard !items.isEmpty else { return .none }

        // The items leave at once, so that a quick second choice goes to the next one. A load
        // that is under way would bring them back.
        let acceptedIDs = Set(items.map(\.id))
        let otherItems = state.list.items.filter { !acceptedIDs.contains($0.id) }
        state.list.receive(Result<_, AccountsError>.success(otherItems))

        let commit = Effect.commit {
            .acceptingFinished(items, consent, await acceptReview.execute(items, consent: consent))
        }
        return .merge(.cancel(.content), commit)
    }
}

extension ReviewItem: Filterable {
    var filterText: String {
        switch self {
        case .payee(let group):
            let texts = [group.latest.payee, group.latest.originalPayee, group.suggestion?.label]
            return texts.compactMap(\.self).joined(separator: " ")
        case .transfer(let proposal):
            return proposal.transfer.filterText
        case .balance(let check):
            return check.account.name
        }
    }
}
