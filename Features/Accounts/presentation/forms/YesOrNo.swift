import CorePresentation

/// A switch as it is typed in an option or chosen in a form.
enum YesOrNo: String, CaseIterable, Sendable {
    case yes, no

    init(_ isYes: Bool) {
        self = isYes ? .yes : .no
    }

    var isYes: Bool { self == .yes }
}

extension FormField {
    /// A choice between yes and no.
    static func yesOrNo(_ id: Field, _ label: String, isYes: Bool) -> FormField {
        let choices = YesOrNo.allCases.map(\.rawValue)
        return FormField(id, label, .choice(choices), text: YesOrNo(isYes).rawValue)
    }
}

extension FormValues {
    func isYes(_ field: Field) -> Bool {
        self[field] == YesOrNo.yes.rawValue
    }

    /// The answer in a field of yes or no, or `nil` if the user has left it as it was.
    func changedAnswer(in field: Field) -> Bool? {
        changed(field) == nil ? nil : isYes(field)
    }
}
