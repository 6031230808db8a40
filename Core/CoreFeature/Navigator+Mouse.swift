import CoreDomain
import CoreUI

extension Navigator {
    /// One notch of the wheel moves as far as it does in most programs.
    private static let rowsPerNotch = 3

    /// Does what the last frame offered at that cell. A click on the selected row opens it.
    package func click(x: Int, y: Int) {
        guard let pointer = lastFrame?.pointer(atX: x, y: y) else { return }

        switch pointer {
        case .key(let key):
            press(key)
        case .row(offset: 0):
            press(.enter)
        default:
            pinnedOffset = viewport.offset
            point(pointer)
        }
    }

    /// Turns the wheel by that many notches. A negative number goes up.
    package func scroll(notches: Int) {
        pinnedOffset = nil
        point(.wheel(rows: notches * Self.rowsPerNotch))
    }

    private func point(_ pointer: Pointer) {
        Trace.record(.key, "mouse \(pointer)")
        clearNotice()
        currentKeyMap.event(for: pointer, in: viewport)?()
        changed()
    }
}
