import CorePresentation

/// What can happen on the list screen.
enum TemplateItemListEvent: Sendable {
    case list(ListEvent)
    case addTapped
    case openTapped
    case editTapped
    case deleteTapped
    // #if REMOTE
    case feedTapped
    // #endif
    case templateItemAdded(TemplateItem.ID)
    case templateItemsLoaded(Result<[TemplateItem], TemplateNameError>)
    case deleteFinished(Result<[TemplateItem], TemplateNameError>)
}

/// The logic of the screen that lists the template items.
struct TemplateItemListReducer: Reducer {
    typealias Event = TemplateItemListEvent

    struct State: Equatable {
        var templateItems = ListState<TemplateItem>()
        /// What the user has just added, which is selected once the list has it.
        var addedID: TemplateItem.ID?
    }

    enum Route: Equatable {
        case add
        case edit(TemplateItem)
        case detail(TemplateItem.ID)
        // #if REMOTE
        case feed
        // #endif
    }

    let listTemplateItems: ListTemplateItemsUseCase
    let deleteTemplateItems: DeleteTemplateItemsUseCase

    func refresh(_ state: inout State) -> Effect<Event, Route> {
        .load { .templateItemsLoaded(await listTemplateItems.execute()) }
    }

    func reduce(_ state: inout State, _ event: Event) -> Effect<Event, Route> {
        switch event {
        case .list(let listEvent):
            state.templateItems.apply(listEvent)
            return .none

        case .addTapped:
            return .route(.add)

        case .openTapped:
            guard let selected = state.templateItems.selected else { return .none }
            return .route(.detail(selected.id))

        case .editTapped:
            guard let selected = state.templateItems.selected else { return .none }
            return .route(.edit(selected))

        case .deleteTapped:
            let ids = state.templateItems.chosen.map(\.id)
            guard !ids.isEmpty else { return .none }
            return .commit { .deleteFinished(await deleteTemplateItems.execute(ids)) }

        // #if REMOTE
        case .feedTapped:
            return .route(.feed)

        // #endif
        case .templateItemAdded(let id):
            state.addedID = id
            return refresh(&state)

        case .templateItemsLoaded(let result):
            state.templateItems.receive(result)
            if let addedID = state.addedID.take() {
                state.templateItems.select(addedID)
            }
            return .none

        case .deleteFinished(let result):
            let notice = Notice(result) { TemplateNameAction.deleted($0).confirmation }
            return .merge(.notify(notice), refresh(&state))
        }
    }
}
