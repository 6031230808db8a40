/// A yes or a no, as a form offers it and an option reads it.
enum Answer: String, CaseIterable {
    case yes, no

    var isYes: Bool { self == .yes }
}
