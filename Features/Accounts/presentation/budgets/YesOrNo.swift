/// A switch as it is typed in an option or chosen in a form.
enum YesOrNo: String, CaseIterable, Sendable {
    case yes, no

    init(_ isYes: Bool) {
        self = isYes ? .yes : .no
    }

    var isYes: Bool { self == .yes }
}
