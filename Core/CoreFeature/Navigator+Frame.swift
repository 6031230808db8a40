import CorePresentation
import CoreUI

extension Navigator {
    /// Draws the top screen, with its path, notice and keys.
    package func frame(width: Int, height: Int, isPlain: Bool = false) -> Canvas {
        let face = top?.face()
        var path = stack.dropLast().map(\.title) + [face?.title ?? ""]
        var message = notice.map { Paragraph($0.text, $0.isError ? .bad : .good) }
        let body: [any Element]
        switch overlay {
        case .help(let offset):
            path.append("Keys")
            body = [
                Scroll(offset: offset) {
                    Chrome.help(KeyMap((face?.bindings ?? []) + standardBindings).hints)
                }
            ]
        case .question(let question, _):
            message = Paragraph(question, .warning)
            fallthrough
        case nil: body = face?.body() ?? []
        }
        let chrome = Chrome(path: path, body: body, notice: message, keys: keyMap(face).hints)
        let canvas = Canvas(chrome, width: width, height: height, isPlain: isPlain)
        viewport = canvas.viewport
        return canvas
    }
}
