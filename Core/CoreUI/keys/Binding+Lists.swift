import CorePresentation

extension Binding {
    /// The keys of a `Table`: moving, and `/` to filter if its items are `Filterable`.
    ///
    ///     Binding.list(state.rows, NoteListEvent.list)
    @ListBuilder<Binding>
    public static func list<Row>(
        _ rows: Rows<Row>,
        _ event: @escaping (ListEvent) -> Event
    ) -> [Binding] {
        if let filter = rows.filter, rows.unfilteredCount > 0 || filter.canClear {
            filterBindings(filter) { event(.filter($0)) }
        }
        move { event(.moved($0)) }
    }

    /// `M` marks a row, `*` marks all, and Esc takes the marks away. Bind these on a list whose
    /// actions use `ListState.chosen`.
    @ListBuilder<Binding>
    public static func marks<Row>(
        _ rows: Rows<Row>,
        _ event: @escaping (ListEvent) -> Event
    ) -> [Binding] {
        if !rows.isEmpty {
            Binding("M", "mark", event(.markToggled), inFooter: rows.markCount > 0)
            Binding("*", "mark all", event(.allMarked), inFooter: false)
        }
        if rows.markCount > 0 {
            Binding(.escape, "unmark", event(.marksCleared))
        }
    }

    /// Lets the user click on `Tabs`. The screen binds its own keys for them.
    public static func tabs(_ event: @escaping (_ index: Int) -> Event) -> Binding {
        clicks { pointer, _ in
            guard case .tab(let index) = pointer else { return nil }
            return event(index)
        }
    }

    /// A binding with no key, which only the mouse reaches.
    static func clicks(_ event: @escaping (Pointer, Viewport) -> Event?) -> Binding {
        var binding = Binding(hint: nil) { _, _ in nil }
        binding.pointerEvent = event
        return binding
    }

    @ListBuilder<Binding>
    private static func filterBindings(
        _ filter: SearchState,
        _ event: @escaping (SearchEvent) -> Event
    ) -> [Binding] {
        if filter.isEditing {
            text { edit in event(.edit(edit)) }
            Binding(.enter, "done", event(.submit)).overridingOthers
            Binding(.escape, "clear", event(.clear)).overridingOthers
        } else {
            Binding("/", "filter", event(.begin))
            if filter.canClear {
                Binding(.escape, "clear", event(.clear))
            }
        }
    }

    private var overridingOthers: Binding {
        var binding = self
        binding.overridesOthers = true
        return binding
    }
}
