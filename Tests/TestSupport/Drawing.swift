import CoreUI

/// The text that elements draw in a window of that size, without the blank rows at its end.
///
///     let picture = drawing(in: WindowSize(width: 8, height: 1)) { Text("Maidenhair") }
///     #expect(picture == "Maidenh…")
public func drawing(
    in size: WindowSize = .standard,
    @ListBuilder<any Element> _ elements: () -> [any Element]
) -> String {
    var lines = Canvas(VStack(elements), width: size.width, height: size.height).lines
    while lines.last == "" {
        lines.removeLast()
    }
    return lines.joined(separator: "\n")
}
