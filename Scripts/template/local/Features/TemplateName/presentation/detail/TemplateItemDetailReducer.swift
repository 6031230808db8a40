import CorePresentation

/// What can happen on the detail screen.
enum TemplateItemDetailEvent: Sendable {
    case scrolled(Move)
    case editTapped
    case templateItemLoaded(Result<TemplateItem, TemplateNameError>)
}

/// The logic of the screen that shows one template item.
struct TemplateItemDetailReducer: Reducer {
    typealias Event = TemplateItemDetailEvent

    struct State: Equatable {
        var templateItem = Loadable<TemplateItem>.loading
        var scrollOffset = 0
    }

    enum Route: Equatable {
        case edit(TemplateItem)
    }

    let id: TemplateItem.ID
    let findTemplateItem: FindTemplateItemUseCase

    func refresh(_ state: inout State) -> Effect<Event, Route> {
        .load { .templateItemLoaded(await findTemplateItem.execute(id)) }
    }

    func reduce(_ state: inout State, _ event: Event) -> Effect<Event, Route> {
        switch event {
        case .scrolled(let move):
            state.scrollOffset = move.applied(to: state.scrollOffset)
            return .none

        case .editTapped:
            guard let shown = state.templateItem.value else { return .none }
            return .route(.edit(shown))

        case .templateItemLoaded(let result):
            state.templateItem = Loadable(result)
            return .none
        }
    }
}
