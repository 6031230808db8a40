/// A broken rule, written as a compiler would write it so that editors can jump to it.
struct Violation: CustomStringConvertible {
    let place: Place
    let rule: String
    let remedy: String

    var description: String {
        "\(place.path):\(place.line): error: \(rule) \(remedy)"
    }
}

/// A line of a file. A whole file or folder is pointed at by its first line.
struct Place {
    let path: String
    var line = 1
}
