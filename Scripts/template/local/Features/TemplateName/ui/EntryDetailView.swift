import CoreUI

struct EntryDetailView: View {
    let state: EntryDetailViewState

    var title: String { "Entry" }

    var body: [any Element] {
        Loaded(state.entry) { entry in
            Text("Added on \(entry.added)", .muted)
            Frame(height: 1)
            Scroll(offset: state.offset) { Paragraph(entry.text) }
        }
    }

    var bindings: [Binding<EntryDetailEvent>] { Binding.move(EntryDetailEvent.scrolled) }
}
