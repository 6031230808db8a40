import CorePresentation
import CoreUI

extension Navigator {
    /// Draws the top screen, with its path, notice and keys.
    package func frame(width: Int, height: Int, isPlain: Bool = false) -> Canvas {
        let snapshot = top?.snapshot()
        let chrome = Chrome(
            path: path(to: snapshot),
            body: body(of: snapshot),
            notice: message,
            keys: keyMap(for: snapshot).hints
        )

        let canvas = Canvas(
            chrome,
            width: width,
            height: height,
            isPlain: isPlain,
            pinnedOffset: pinnedOffset
        )
        lastFrame = canvas
        return canvas
    }

    private func path(to snapshot: Screen.Snapshot?) -> [String] {
        let titles = stack.dropLast().map(\.title) + [snapshot?.title ?? ""]
        guard case .help = overlay else { return titles }
        return titles + ["Keys"]
    }

    private func body(of snapshot: Screen.Snapshot?) -> [any Element] {
        guard case .help(let offset) = overlay else { return snapshot?.body() ?? [] }
        let hints = screenKeyMap(for: snapshot).hints
        return [Scroll(offset: offset) { Chrome.help(hints) }]
    }

    private var message: Paragraph? {
        if case .question(let question, _) = overlay {
            return Paragraph(question, .warning)
        }
        guard let notice else { return nil }
        return Paragraph(notice.text, notice.isError ? .bad : .good)
    }
}
