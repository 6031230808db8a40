// The scan of names and imports behind Scripts/check-layers.
// Its arguments are the features to check. Standard input has a line for each target: its name, then what it uses.
import Foundation

var dependencies: [String: [String]] = [:]
while let words = readLine()?.split(separator: " ").map(String.init) {
    dependencies[words[0]] = Array(words.dropFirst())
}
let features = Set(
    dependencies.keys.filter { FileManager.default.fileExists(atPath: "Features/\($0)") }
)

var violations = try CoreRules(dependencies: dependencies).violations()
for name in CommandLine.arguments.dropFirst() {
    violations += try FeatureRules(name: name, features: features).violations
}
for violation in violations { print(violation) }
exit(violations.isEmpty ? 0 : 1)
