import CoreDomain
import CorePresentation
import CoreUI

/// The first screen. It lists the features, and shows each one's card where there is room.
struct MenuView: View {
    /// The keys 1 to 9 open a feature. Later features are reached with the arrows.
    private static let digitKeys = "123456789"

    /// A smaller card would show little more than the list does.
    private static let leastCardWidth = 48
    private static let leastCardHeight = 11

    let state: MenuViewState

    var title: String { AppName.title }

    var body: [any Element] {
        if state.items.isEmpty {
            EmptyState(
                "There are no features yet.",
                advice: "Press q, and run Scripts/new-feature."
            )
        } else {
            Responsive { room in
                if hasRoomForCards(room) {
                    cards
                } else {
                    list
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
        Binding(",", "settings", .settingsTapped)
        Binding.move(MenuEvent.selectionMoved)
        columnBindings
        for item in state.items {
            if let offer = item.offer {
                let event = MenuEvent.offerTapped(item.index, shortcut: offer.key)
                Binding(.character(offer.key), offer.label, event)
            }
        }
    }

    // MARK: The list

    private var list: Scroll {
        Scroll(showing: state.selectedIndex ?? 0) {
            for item in state.items {
                clickable(item) { row(for: item) }
            }
        }
    }

    private func row(for item: MenuViewState.Item) -> VStack {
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

    // MARK: The cards

    /// The cards fill the left column first, so that Down still leads to the next feature.
    private var cardsInColumn: Int {
        (state.items.count + 1) / 2
    }

    private func hasRoomForCards(_ room: Responsive.Room) -> Bool {
        !room.isPlain && room.width >= 2 * Self.leastCardWidth
            && room.height >= cardsInColumn * Self.leastCardHeight
    }

    private var cards: HStack {
        let columns = [state.items.prefix(cardsInColumn), state.items.dropFirst(cardsInColumn)]
        return HStack(spacing: 1) {
            for column in columns where !column.isEmpty {
                Frame(width: .fill, height: .fill) { column.map(card) }
            }
        }
    }

    private func card(for item: MenuViewState.Item) -> any Element {
        let card = MenuCard(item: item, isSelected: item.index == state.selectedIndex)
        return Frame(height: .fill) {
            clickable(item) { Filling(card.element) }
        }
    }

    @ListBuilder<Binding<MenuEvent>>
    private var columnBindings: [Binding<MenuEvent>] {
        if let index = state.selectedIndex, index >= cardsInColumn {
            Binding(
                .left,
                "card to the left",
                .selectionMoved(Move(by: -cardsInColumn)),
                inFooter: false
            )
        } else {
            Binding(
                .right,
                "card to the right",
                .selectionMoved(Move(by: cardsInColumn)),
                inFooter: false
            )
        }
    }

    private func clickable(
        _ item: MenuViewState.Item,
        @ListBuilder<any Element> content: () -> [any Element]
    ) -> Clickable {
        Clickable(.row(offset: item.index - (state.selectedIndex ?? 0)), content)
    }
}
