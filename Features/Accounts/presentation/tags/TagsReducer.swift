import CorePresentation

/// What can happen on the list of tags.
enum TagsEvent: Sendable {
    case list(ListEvent)
    case showTransactionsTapped
    case renameTapped
    case removeTapped

    case tagsLoaded(Result<[Tag], AccountsError>)
    case paneLoaded(TransactionsPane.Loaded)
    case changeFinished(Notice)
}

/// The logic of the screen that lists the tags.
struct TagsReducer: Reducer {
    struct State: Equatable {
        var tags = ListState<Tag>()
        /// The latest transactions with the selected tag.
        var transactions = Loadable<[Transaction]>.loading

        /// The filter that finds those transactions.
        var selectedFilter: FilterDraft? {
            tags.selected.map { FilterDraft(tags: [$0.name]) }
        }
    }

    enum Route: Equatable {
        case register(FilterDraft)
        case rename(String)
    }

    let listTags: ListTagsUseCase
    let removeTags: RemoveTagsUseCase
    let pane: TransactionsPane

    func refresh(_ state: inout State) -> Effect<TagsEvent, Route> {
        .load { .tagsLoaded(await listTags.execute()) }
    }

    func reduce(_ state: inout State, _ event: TagsEvent) -> Effect<TagsEvent, Route> {
        switch event {
        case .list(let event):
            let filterBefore = state.selectedFilter
            state.tags.apply(event)
            guard state.selectedFilter != filterBefore else { return .none }
            state.transactions = .loading
            return pane.load(state.selectedFilter, as: TagsEvent.paneLoaded)

        case .showTransactionsTapped:
            guard let filter = state.selectedFilter else { return .none }
            return .route(.register(filter))

        case .renameTapped:
            guard let tag = state.tags.selected else { return .none }
            return .route(.rename(tag.name))

        case .removeTapped:
            let names = state.tags.chosen.map(\.name)
            guard !names.isEmpty else { return .none }
            return .commit {
                let result = await removeTags.execute(names)
                return .changeFinished(Notice(result, success: \.sentenceOfferingUndo))
            }

        case .tagsLoaded(let result):
            state.tags.receive(result)
            return pane.load(state.selectedFilter, as: TagsEvent.paneLoaded)

        case .paneLoaded(let result):
            state.transactions = Loadable(result)
            return .none

        case .changeFinished(let notice):
            return .merge(.notify(notice), refresh(&state))
        }
    }
}
