import CoreDomain
import CoreUI

/// The first screen, with a card for each feature.
struct MenuView: View {
    /// The keys 1 to 9 open a feature. Later features are reached with the arrows.
    private static let digitKeys = "123456789"

    let state: MenuViewState

    var title: String { AppName.title }

    var body: [any Element] {
        if state.items.isEmpty {
            EmptyState(
                "There are no features yet.",
                advice: "Press q, and run Scripts/new-feature."
            )
        } else {
            Scroll(showing: state.selectedIndex ?? 0) {
                for item in state.items {
                    card(for: item)
                }
            }
        }
    }

    var bindings: [Binding<MenuEvent>] {
        if let index = state.selectedIndex {
            Binding(.enter, "open", .featureTapped(index))
        }
        for (digit, item) in zip(Self.digitKeys, state.items) {
            let event = MenuEvent.featureTapped(item.index)
            Binding(.character(digit), "open \(item.name)", event, inFooter: false)
        }
        Binding("b", "backup", .backupTapped)
        Binding("d", "doctor", .doctorTapped)
        Binding.move(MenuEvent.selectionMoved)
        for item in state.items {
            if let offer = item.offer {
                let event = MenuEvent.offerTapped(item.index, shortcut: offer.key)
                Binding(.character(offer.key), offer.label, event)
            }
        }
    }

    private func card(for item: MenuViewState.Item) -> VStack {
        let isSelected = item.index == state.selectedIndex
        let marker = isSelected ? " › " : "   "

        return VStack {
            Frame(height: 1)
            HStack {
                Text(marker + item.number, .accent)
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
}
