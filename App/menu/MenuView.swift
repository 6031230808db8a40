import CoreUI

struct MenuView: View {
    let state: MenuViewState

    var title: String { "Satchel" }

    var body: [any Element] {
        if state.items.isEmpty {
            EmptyState(
                "There are no features yet.",
                advice: "Press q, and run Scripts/new-feature."
            )
        } else {
            Scroll(showing: state.selection ?? 0) {
                for item in state.items {
                    VStack { card(item, isSelected: item.index == state.selection) }
                }
            }
        }
    }

    var bindings: [Binding<MenuEvent>] {
        if let selection = state.selection { Binding(.enter, "open", .open(selection)) }
        for item in state.items.prefix(9) {
            Binding(
                .character(Character(String(item.index + 1))),
                "open \(item.name)",
                .open(item.index),
                inFooter: false
            )
        }
        Binding("b", "backup", .backup)
        Binding("d", "doctor", .doctor)
        Binding.move(MenuEvent.moved)
        for item in state.items {
            if let offer = item.offer {
                Binding(.character(offer.key), offer.label, .open(item.index, pressing: offer.key))
            }
        }
    }

    @ListBuilder<any Element>
    private func card(_ item: MenuViewState.Item, isSelected: Bool) -> [any Element] {
        Frame(height: 1)
        HStack {
            Text(isSelected ? " › " : "   ", .accent) + Text(String(item.index + 1), .accent)
            Frame(width: .fill) {
                HStack {
                    Text(item.name, isSelected ? .accent : .strong)
                    Text(item.summary.value ?? "", alignment: .right)
                }
                if case .failed(let message) = item.summary {
                    Paragraph(message, .bad)
                } else {
                    Text(item.purpose, .muted)
                }
            }
        }
    }
}
