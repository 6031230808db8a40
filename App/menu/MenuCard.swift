import CorePresentation
import CoreUI

/// One feature's box on the home screen of a large window.
///
///     ╭ › 1  Notes ───────────────────────╮
///     │ 2 notes                           │
///     │                                   │
///     │ Ferns                       today │
///     ╰───────────────────────────────────╯
struct MenuCard {
    let item: MenuViewState.Item
    let isSelected: Bool

    var element: Border {
        let title = "\(isSelected ? "› " : "")\(item.number)  \(item.name)"
        return Border(title, isHighlighted: isSelected) {
            Text(item.purpose, .muted)
            Text(item.summary.value ?? "", .strong)
            Frame(height: 1)
            content
        }
    }

    @ListBuilder<any Element>
    private var content: [any Element] {
        if case .failed(let message) = item.summary {
            Paragraph(message, .bad)
        } else if case .failed(let message) = item.card {
            Paragraph(message, .bad)
        } else if let card = item.card.value {
            for detail in card.details {
                line(for: detail)
            }
            if !card.details.isEmpty, !card.text.isEmpty {
                Frame(height: 1)
            }
            if !card.text.isEmpty {
                Paragraph(card.text, hangingIndent: 2)
            }
        }
    }

    private func line(for detail: Detail) -> HStack {
        let style: Style = detail.needsAttention ? .warning : .plain
        let sign = detail.needsAttention ? "! " : ""
        return HStack {
            Frame(width: .fill) { Text(sign + detail.label, style) }
            Text(detail.value, style)
        }
    }
}
