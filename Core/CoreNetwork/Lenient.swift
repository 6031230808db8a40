// Code that imports only CoreNetwork can still name `Lenient`, which lives in CoreDomain. A type
// alias would not do: `[Lenient<Int>].self` fails to compile in a file that imports both modules.
@_exported import struct CoreDomain.Lenient
