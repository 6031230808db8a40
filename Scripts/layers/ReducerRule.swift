/// Every reducer is tested with `TestStore`.
struct ReducerRule {
    let feature: FeatureSources

    func violations() -> [Violation] {
        let conformances = feature.files.flatMap(\.conformances)
        let reducers = conformances.filter { $0.adopted == "Reducer" }.map(\.type)
        let untestedReducers = reducers.filter { !isTested($0.text) }

        return untestedReducers.map { reducer in
            Violation(
                place: reducer.place,
                rule: "No test passes \(reducer.text) to TestStore.",
                remedy: "Add \(reducer.text)Tests to Tests/\(feature.name)Tests, "
                    + "and send its events through a TestStore."
            )
        }
    }

    /// A test may get its reducer from a factory and never spell out the type, so a suite that
    /// is named after the reducer counts too.
    private func isTested(_ reducer: String) -> Bool {
        feature.tests.contains { file in
            let isAboutReducer =
                file.hasMention(of: reducer) || file.declaredNames.contains("\(reducer)Tests")
            return isAboutReducer && file.hasMention(of: "TestStore")
        }
    }
}
