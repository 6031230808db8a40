import Foundation

/// The rules for one feature that its names and imports can show.
struct FeatureRules {
    let name: String
    let otherFeatures: Set<String>
    private let sources: [(layer: Layer, file: Source)]
    private var folder: String { "Features/\(name)" }

    init(name: String, features: Set<String>) throws {
        self.name = name
        otherFeatures = features.subtracting([name])
        sources = try Source.all(in: "Features/\(name)", modules: [name, "Swift"]).map { file in
            (Layer(rawValue: String(file.path.split(separator: "/")[2])) ?? .root, file)
        }
    }

    var violations: [Violation] { folders + imports + publicTypes + names + wiring }

    private var folders: [Violation] {
        let missing = Layer.allCases.filter { layer in
            layer != .root && !sources.contains { $0.layer == layer }
        }.map {
            Violation(
                path: folder,
                rule: "A feature has four layers, and \($0.title) is missing.",
                remedy: "Add it."
            )
        }
        let strays = sources.filter {
            $0.layer == .root
                && !$0.file.path.contains(#/^\w+/(\w+)/\1(Feature|Container|Flow)[^/]*$/#)
        }
        return missing
            + strays.map {
                Violation(
                    path: $0.file.path,
                    rule: "Only the feature, its container and its flow stand outside the layers.",
                    remedy: "Move the file into domain/, data/, presentation/ or ui/."
                )
            }
    }

    private var imports: [Violation] {
        sources.flatMap { layer, file in
            file.imports.filter { !layer.imports.contains($0.text) }.map { module in
                let isFeature = otherFeatures.contains(module.text) || module.text == "App"
                return Violation(
                    path: file.path,
                    line: module.line,
                    rule: "\(isFeature ? "A feature" : layer.title) may not import \(module.text).",
                    remedy: isFeature
                        ? Layer.root.remedy
                        : "It may import \(layer.imports.joined(separator: ", ")). \(layer.remedy)"
                )
            }
        }
    }

    private var publicTypes: [Violation] {
        sources.flatMap { _, file in
            file.declarations.filter { $0.isExported && $0.name.text != "\(name)Feature" }.map {
                Violation(
                    path: file.path,
                    line: $0.name.line,
                    rule: "A feature's only public type is \(name)Feature.",
                    remedy: "Make \($0.name.text) internal, or move it to Core."
                )
            }
        }
    }

    private var names: [Violation] {
        Layer.allCases.flatMap { layer in
            let forbidden = forbiddenNames(in: layer)
            return files(in: layer).flatMap { file in
                file.mentions.compactMap { mention -> Violation? in
                    guard let what = forbidden[mention.text],
                        !file.declaredNames.contains(mention.text)
                    else {
                        return nil
                    }
                    return Violation(
                        path: file.path,
                        line: mention.line,
                        rule: "\(layer.title) may not name \(mention.text), \(what).",
                        remedy: Self.coding.contains(mention.text)
                            ? "Map it from a record or DTO in data/." : layer.remedy
                    )
                }
            }
        }
    }

    private var wiring: [Violation] {
        let dataTypes = Set(types(in: .data)).subtracting(["\(name)Migrations"])
        return files(in: .root).filter { !$0.path.hasPrefix("\(folder)/\(name)Container") }.flatMap
        { file in
            file.mentions.filter { dataTypes.contains($0.text) }.map {
                Violation(
                    path: file.path,
                    line: $0.line,
                    rule: "Only the container may name \($0.text), a type of data/.",
                    remedy: "Add a factory to \(name)Container."
                )
            }
        }
    }

    private static let coding = [
        "Codable", "Decodable", "Encodable", "CodingKey", "Decoder", "Encoder",
    ]

    /// Each name that a layer must not use, with what it is.
    private func forbiddenNames(in layer: Layer) -> [String: String] {
        var forbidden: [String: String] = [:]
        for other in Layer.allCases where other != layer && !layer.sees.contains(other) {
            for type in types(in: other) { forbidden[type] = "a type of \(other.title)" }
        }
        switch layer {
        case .domain:
            for type in Self.coding { forbidden[type] = "which ties an entity to a format" }
        case .presentation:
            for port in drivenPorts {
                forbidden[port] = "a repository or another port to the outside"
            }
        case .ui:
            let logic = types(in: .presentation).filter {
                $0.hasSuffix("Reducer") || $0.hasSuffix("ViewModel")
            }
            for type in logic { forbidden[type] = "which is no view state or event" }
        case .data, .root: break
        }
        return forbidden
    }

    /// The protocols of `domain/` that `data/` implements, or is meant to.
    private var drivenPorts: [String] {
        let adopted = Set(files(in: .data).flatMap(\.adopted))
        return files(in: .domain).flatMap(\.declarations).filter(\.isProtocol).map(\.name.text)
            .filter { adopted.contains($0) || $0.hasSuffix("Repository") || $0.hasSuffix("Source") }
    }

    private func files(in layer: Layer) -> [Source] {
        sources.filter { $0.layer == layer }.map(\.file)
    }
    private func types(in layer: Layer) -> [String] {
        files(in: layer).flatMap(\.declarations).map(\.name.text)
    }
}
