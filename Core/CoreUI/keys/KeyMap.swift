/// The bindings that hold at one moment, in the order in which they are tried.
package struct KeyMap<Event> {
    private let fields: [Binding<Event>]
    private let shortcuts: [Binding<Event>]

    /// A text field comes before the rest, and a key that is bound twice keeps its first meaning.
    package init(_ all: [Binding<Event>]) {
        let fields = all.filter(\.takesText)
        let ordered = all.filter(\.overridesOthers) + all.filter { !$0.overridesOthers }
        var boundKeys: Set<Key> = []

        self.fields = fields
        self.shortcuts = ordered.filter { binding in
            guard let key = binding.key else { return !binding.takesText }

            let isFirstUse = boundKeys.insert(key).inserted
            let isTakenByField = fields.contains { $0.event(key, Viewport()) != nil }
            return isFirstUse && !isTakenByField
        }
    }

    /// The binding of the text field that has the cursor, if any.
    package var field: Binding<Event>? { fields.first }

    /// What the footer and help list. The editing keys come last, because they matter least.
    package var hints: [KeyHint] {
        (shortcuts + fields).compactMap(\.hint)
    }

    /// The event of the first binding that takes the key.
    package func event(for key: Key, in viewport: Viewport) -> Event? {
        for binding in fields + shortcuts {
            if let event = binding.event(key, viewport) {
                return event
            }
        }
        return nil
    }

    /// The event of the first binding that takes the click or the turn of the wheel.
    package func event(for pointer: Pointer, in viewport: Viewport) -> Event? {
        for binding in shortcuts {
            if let event = binding.pointerEvent?(pointer, viewport) {
                return event
            }
        }
        return nil
    }
}
