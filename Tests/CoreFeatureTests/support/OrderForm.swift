import CorePresentation

/// A form with a field of each kind, which reports what it was given.
struct OrderForm: Form {
    enum Field { case fruit, colour, size, file }

    let title = "Order"
    let fields = [
        FormField(Field.fruit, "Fruit"),
        FormField(.colour, "Colour"),
        FormField(.size, "Size", .choice(["small", "large"])),
        FormField(.file, "File", .path),
    ]
    /// Stands for the write.
    var save: @Sendable () async throws -> Void = {}

    func submit(_ values: FormValues<Field>) async throws -> [String] {
        guard !values[.fruit].isEmpty else {
            throw FormProblem("Name a fruit.", at: Field.fruit)
        }
        if values[.fruit] == "durian" {
            try values.confirm("It smells.", at: .fruit)
        }
        try await save()
        return [values[.fruit], values[.colour], values[.size], values[.file]]
    }

    func notice(for order: [String]) -> String {
        order.joined(separator: "|")
    }

    func suggestions(for field: Field, in values: FormValues<Field>) -> [String] {
        guard field == .fruit else { return [] }
        return ["pear", "peach"].filter { $0.hasPrefix(values[.fruit]) }
    }

    func proposals(after field: Field, in values: FormValues<Field>) -> [Field: String] {
        values[.fruit] == "peach" ? [.colour: "pink"] : [:]
    }
}
