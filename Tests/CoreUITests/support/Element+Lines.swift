import CoreUI

extension Element {
    /// The rows of text that the element draws in a frame of that size.
    func lines(width: Int, height: Int) -> [String] {
        Canvas(self, width: width, height: height).lines
    }
}
