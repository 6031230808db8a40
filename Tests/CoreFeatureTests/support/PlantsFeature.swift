import CoreDatabase
import CoreDomain
import CoreFeature
import CorePresentation
import CoreUI
import TestSupport

/// A small feature that uses every piece of the shell. It keeps its plants in memory.
struct PlantsFeature: Feature {
    static let name = "Plants"
    static let purpose = "Keep plants."
    static let migrations: [Migration] = []

    let log = FakeUndoLog<[Plant], String>(Plant.samples, label: { $0 })

    init(platform: Platform) {}

    var commands: [Command] { [] }

    var undoHistory: (any Undoing)? { log }

    var destinations: [Destination] {
        [Destination("Write a note", key: "n") { $0.push(Screen(NoteForm())) }]
    }

    func summary() -> Summary {
        Summary(log.contents.count.counting("plant"))
    }

    func firstScreen(navigator: Navigator) -> Screen {
        let store = Store(PlantListReducer(log: log), state: ListState())
        return Screen(PlantListViewModel(store: store), view: PlantListView.init) { plant in
            navigator.push(Self.screen(for: plant))
        }
    }

    func search(_ text: String, limit: Int) -> [Destination] {
        let found = log.contents.filter { $0.id.lowercased().contains(text) }
        return found.prefix(limit).map { plant in
            Destination(plant.id) { $0.push(Self.screen(for: plant)) }
        }
    }

    @MainActor private static func screen(for plant: Plant) -> Screen {
        Screen(Job(plant.id) { _ in Report("All about \(plant.id).", json: [:]) })
    }
}

struct Plant: Identifiable, Equatable, Filterable {
    static let samples = (["Fern", "Ivy"] + (1...60).map { "Moss \($0)" }).map(Plant.init)

    let id: String

    var filterText: String { id }
}

struct PlantListReducer: Reducer {
    enum Event {
        case list(ListEvent)
        case openTapped
        case deleteTapped
    }

    let log: FakeUndoLog<[Plant], String>

    func refresh(_ plants: inout ListState<Plant>) -> Effect<Event, Plant> {
        plants.receive(Result<[Plant], Fault>.success(log.contents))
        return .none
    }

    func reduce(_ plants: inout ListState<Plant>, _ event: Event) -> Effect<Event, Plant> {
        switch event {
        case .list(let event):
            plants.apply(event)
            return .none
        case .openTapped:
            return plants.selected.map(Effect.route) ?? .none
        case .deleteTapped:
            let chosen = plants.chosen
            log.write(as: "Deleted \(chosen.count.counting("plant"))") { stored in
                stored.removeAll(where: chosen.contains)
            }
            return refresh(&plants)
        }
    }
}

struct PlantListViewModel: ViewModel {
    let store: Store<PlantListReducer>

    var viewState: Rows<String> { store.state.rows(\.id) }
}

struct PlantListView: View {
    typealias Event = PlantListReducer.Event

    let names: Rows<String>
    let title = "Plants"

    var body: [any Element] {
        SplitView(detailTitle: names.selected) {
            Table(names, empty: EmptyState("None.")) { Column("Name", \String.self, .fill) }
        } detail: {
            DetailList([Detail("Water", "weekly")])
        }
    }

    var bindings: [Binding<Event>] {
        Binding(.enter, "open", Event.openTapped)
        Binding("d", "delete", Event.deleteTapped)
        Binding.marks(names, Event.list)
        Binding.list(names, Event.list)
        Binding<Event>.copy(names, as: \.self)
        Binding<Event>.openLink(names.selected == "Fern" ? "https://example.org/fern" : "file:///x")
    }
}

struct NoteForm: Form {
    enum Field { case title, text }

    let title = "Note"
    let fields = [FormField(Field.title, "Title"), .textArea(.text, "Text")]

    func submit(_ values: FormValues<Field>) -> String {
        values[.text]
    }

    func notice(for text: String) -> String {
        text.debugDescription
    }
}
