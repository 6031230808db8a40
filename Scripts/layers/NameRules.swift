/// Each layer names only the types that it may see, and only the container wires in `data/`.
struct NameRules {
    private static let codingTypes = [
        "Codable", "Decodable", "Encodable", "CodingKey", "Decoder", "Encoder",
    ]

    let feature: FeatureSources

    func violations() -> [Violation] {
        Layer.allCases.flatMap(forbiddenMentions) + wiringOutsideTheContainer()
    }

    private func forbiddenMentions(in layer: Layer) -> [Violation] {
        let reasons = forbiddenNames(in: layer)
        var violations: [Violation] = []

        for file in feature.files(in: layer) {
            for mention in file.mentions where !file.declaredNames.contains(mention.text) {
                guard let reason = reasons[mention.text] else { continue }
                let isCoding = Self.codingTypes.contains(mention.text)
                let violation = Violation(
                    place: mention.place,
                    rule: "\(layer.title) may not name \(mention.text), \(reason).",
                    remedy: isCoding ? "Map it from a record or DTO in data/." : layer.remedy
                )
                violations.append(violation)
            }
        }
        return violations
    }

    /// Each name that a layer must not use, with the reason.
    private func forbiddenNames(in layer: Layer) -> [String: String] {
        var reasons: [String: String] = [:]
        func forbid(_ names: [String], _ reason: String) {
            for name in names {
                reasons[name] = reason
            }
        }

        for other in Layer.allCases where !layer.visibleLayers.contains(other) {
            forbid(feature.typeNames(in: other), "a type of \(other.title)")
        }
        switch layer {
        case .domain:
            forbid(Self.codingTypes, "which ties an entity to a format")
        case .presentation:
            forbid(feature.drivenPorts.map(\.text), "a repository or another port to the outside")
        case .ui:
            let screenLogic = feature.typeNames(in: .presentation).filter { name in
                name.hasSuffix("Reducer") || name.hasSuffix("ViewModel")
            }
            forbid(screenLogic, "which is no view state or event")
        case .data, .root:
            break
        }
        return reasons
    }

    private func wiringOutsideTheContainer() -> [Violation] {
        let container = "\(feature.name)Container"
        // The feature itself hands its migrations to App.
        let dataTypes = Set(feature.typeNames(in: .data)).subtracting(["\(feature.name)Migrations"])
        let otherFiles = feature.files(in: .root).filter { file in
            !file.path.hasPrefix("\(feature.folder)/\(container)")
        }
        let mentions = otherFiles.flatMap(\.mentions).filter { dataTypes.contains($0.text) }

        return mentions.map { mention in
            Violation(
                place: mention.place,
                rule: "Only the container may name \(mention.text), a type of data/.",
                remedy: "Add a factory to \(container)."
            )
        }
    }
}
